/** Lays rule folders and their manifests over one another, to make one rule set. */
package automa.packs;
