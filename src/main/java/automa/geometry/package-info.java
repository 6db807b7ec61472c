/** Routes, sight and places on a map. */
package automa.geometry;
