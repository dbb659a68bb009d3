package org.goconform.reference.judge;

/** How a run settles the capacities that the output does not show. */
enum Mode {
  /** As the target most likely does. One such run accepts nearly every right transcript. */
  GUESS,
  /**
   * By trying each way, and taking long arrays that are outgrown to be dead, which spares copying
   * them.
   */
  SEARCH,
  /** By trying each way, for a program that does look back at a long array that it has outgrown. */
  SEARCH_AND_COPY
}
