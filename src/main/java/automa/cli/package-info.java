/** The command line. */
package automa.cli;
