/** Runs scenarios, and says how they differ from what they expect. */
package automa.tools.test;
