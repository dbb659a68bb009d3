package org.goconform.sh4.engine;

import org.goconform.sh4.cpu.Ram;

/** The translations of one program, which all boards that run it share across threads. */
public final class CodeCache {
  public CodeCache(Ram.Layout layout) {}
}
