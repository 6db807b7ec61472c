/** Wires the other packages together. */
package automa.app;
