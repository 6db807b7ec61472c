/** Plays a table many times with the rules on both sides, and reports who wins. */
package automa.tools.simulate;
