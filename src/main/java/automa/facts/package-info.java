/** What a rule can see and what it can order: the public vocabulary of the rules folder. */
package automa.facts;
