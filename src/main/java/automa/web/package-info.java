/** The local server: a thin door onto the game for the page and for other programs. */
package automa.web;
