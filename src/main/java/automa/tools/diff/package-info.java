/** Tries rules on random tables, to compare two rule sets or to find trouble in one. */
package automa.tools.diff;
