/** Games and rosters on disk. Nothing is acknowledged until it is there. */
package automa.saves;
