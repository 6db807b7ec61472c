/** Walks every prompt of a gang into one HTML file that answers with no computer. */
package automa.tools.pocket;
