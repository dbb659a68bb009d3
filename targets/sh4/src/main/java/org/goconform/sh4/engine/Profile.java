package org.goconform.sh4.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What the interpreters have seen of a program, by the index of an instruction word.
 *
 * <p>Threads update it without locks. It only steers the translator, so a lost update costs speed
 * at most.
 */
final class Profile {
  /** Among {@link #accesses}: a check has failed here that allowed for any part of RAM. */
  static final int OVERREACHED = 8;

  private static final int MOST_TARGETS = 12;
  private static final int[] NO_TARGETS = {};

  private final char[] arrivals;
  private final byte[] accesses;
  private final byte[] jumps;
  private final Map<Integer, int[]> targets = new ConcurrentHashMap<>();

  Profile(int words) {
    arrivals = new char[words];
    accesses = new byte[words];
    jumps = new byte[words];
  }

  void arrive(int index) {
    if (arrivals[index] < Character.MAX_VALUE) {
      arrivals[index]++;
    }
  }

  /** How often a run of instructions began here. */
  int arrivals(int index) {
    return arrivals[index];
  }

  void access(int index, int kinds) {
    if ((kinds & ~accesses[index]) != 0) {
      accesses[index] = (byte) (accesses[index] | kinds);
    }
  }

  /** Where the accesses of an instruction or its slot have gone. See {@link Cpu#takeAccesses}. */
  int accesses(int index) {
    return accesses[index];
  }

  void jump(int index, int target) {
    if (jumps[index] == Byte.MAX_VALUE) {
      return;
    }
    jumps[index]++;
    int[] known = targets(index);
    for (int other : known) {
      if (other == target) {
        return;
      }
    }
    if (known.length < MOST_TARGETS) {
      int[] more = Arrays.copyOf(known, known.length + 1);
      more[known.length] = target;
      targets.put(index, more);
    }
  }

  /** Where a call or computed jump went in its first runs. */
  int[] targets(int index) {
    return targets.getOrDefault(index, NO_TARGETS);
  }
}
