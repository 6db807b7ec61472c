/** Walks the engine's prompts into one file that needs no program. */
package automa.pocket;
