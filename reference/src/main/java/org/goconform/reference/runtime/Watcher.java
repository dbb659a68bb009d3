package org.goconform.reference.runtime;

/** Is told of each access to one variable or array, by the offsets of its bytes. */
public interface Watcher {
  /** A read of a number, pointer or header is told as one of its first byte. */
  void access(long from, long to, boolean write);
}
