/** The game's nouns and the changes to them, all immutable. */
package automa.space;
