/** Gaps, sight and moves, by tape or by map, and reasoning about what is not known exactly. */
package automa.measure;
