/** Those who answer the engine's prompts with no person there. */
package automa.agents;
