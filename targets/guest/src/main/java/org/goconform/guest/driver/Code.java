package org.goconform.guest.driver;

import java.util.Set;
import org.goconform.guest.machine.Machine;

/** The addresses of one set of the driver's functions. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal, since every operation passes through here.
final class Code {
  private final int[] addresses = new int[Op.values().length];
  private final boolean generic;

  /** Finds the functions with a menu number, or with an empty one those for any type. */
  Code(Machine machine, Set<Op> operations, String number) {
    generic = number.isEmpty();
    for (Op op : operations) {
      // A type without equality has no function for it.
      addresses[op.ordinal()] = machine.address(op.symbol().concat(number)).orElse(0);
    }
  }

  int address(Op op) {
    return addresses[op.ordinal()];
  }

  /** Whether the functions must be told the descriptor. */
  boolean isGeneric() {
    return generic;
  }
}
