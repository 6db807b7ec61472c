/** What is known of a table played by tape or by eye, and what to ask about it. */
package automa.knowledge;
