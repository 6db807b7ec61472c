/** Things to be said to the player, held as data until the language is known. */
package automa.words;
