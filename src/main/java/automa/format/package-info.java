/** Reads and writes tables, scenarios and saves. Each mistake has its line. */
package automa.format;
