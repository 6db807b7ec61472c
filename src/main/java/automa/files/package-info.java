/** Reads tables, scenarios and rules folders, and reports each mistake with its line. */
package automa.files;
