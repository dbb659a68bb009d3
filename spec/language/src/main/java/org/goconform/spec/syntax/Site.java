package org.goconform.spec.syntax;

/**
 * Where a node stands in its file. It is no part of what the node says, so all sites are equal, and
 * two nodes are equal when they spell the same.
 *
 * @param id numbers the nodes of a parsed file from 1; the file itself has the highest. What the
 *     checker finds is kept by this number, and so also holds for a node whose parts were replaced
 * @param line counted from 1
 * @param column in characters, counted from 1
 */
public record Site(int id, int line, int column) {
  /** That of a node which was not read from a file. */
  public static final Site NONE = new Site(0, 0, 0);

  @Override
  public boolean equals(Object other) {
    return other instanceof Site;
  }

  @Override
  public int hashCode() {
    return 0;
  }

  @Override
  public String toString() {
    return line + ":" + column;
  }
}
