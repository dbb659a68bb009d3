package org.goconform.sh4.engine;

/**
 * Guest code that runs from one entry point as a JVM method. The translator writes the subclasses.
 */
abstract class Region {
  /** Stands in for code that is not translated: runs nothing, so that the dispatcher takes over. */
  static final Region NONE =
      new Region() {
        @Override
        int run(int[] state, Dispatcher dispatcher, int entry, int depth) {
          return entry;
        }
      };

  /**
   * Runs until control leaves the region, with the register file up to date.
   *
   * @param state the array of {@link org.goconform.sh4.cpu.Ram}
   * @param depth how many guest calls are JVM calls at the moment
   * @return the address at which to go on
   */
  abstract int run(int[] state, Dispatcher dispatcher, int entry, int depth);
}
