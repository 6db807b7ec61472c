/** The game's nouns, as immutable records. */
package automa.table;
