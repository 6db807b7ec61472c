/** A game in progress: what is asked and ordered at each moment, and what each tap changes. */
package automa.game;
