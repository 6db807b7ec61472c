/** Tools for holding rules to account. */
package automa.workshop;
