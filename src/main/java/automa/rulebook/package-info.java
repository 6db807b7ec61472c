/** Compiles, caches and runs DRL text. The only package that knows Drools. */
package automa.rulebook;
