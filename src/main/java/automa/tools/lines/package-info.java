/** The lines of the flow: put into words for the card, and built on the Rules screen. */
package automa.tools.lines;
