/** What other Java programs may rely on. */
package automa.api;
