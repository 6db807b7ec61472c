/** Puts matters to the rules, applies their answers, and repeats. */
package automa.plan;
