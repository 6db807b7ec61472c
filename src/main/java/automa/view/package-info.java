/** Text, JSON, pictures and the card. */
package automa.view;
