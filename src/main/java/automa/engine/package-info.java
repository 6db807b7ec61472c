/** The state machine behind every way of playing. It knows no file, JSON or language. */
package automa.engine;
