/** Writes house rules as a person would, and reads them back. */
package automa.editor;
