/** Turns plans and mistakes into words and JSON. */
package automa.view;
