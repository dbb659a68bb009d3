package org.goconform.reference.runtime;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bytes of a string from {@code unsafe.String}, which is good until one of them is written. */
final class Loan extends Block {
  final Block lender;
  final long start;

  /** What a program does that reads the string, once it is no longer good. */
  private @Nullable String misuse;

  private Loan(Block lender, long start, long size) {
    super(lender.address + start, size, false, null);
    this.lender = lender;
    this.start = start;
  }

  static Loan of(Block lender, long start, long size, Policy policy) {
    if (lender.loans == null) {
      lender.loans = new Book(policy);
    }
    return lender.loans.lend(lender, start, size);
  }

  /** For a header that may be made, but whose bytes are not all there. */
  static Loan beyond(Block lender, long start) {
    Loan loan = new Loan(lender, start, 0);
    loan.misuse = "uses a string that is longer than its variable";
    return loan;
  }

  @Override
  void use() {
    lender.use();
    if (misuse != null) {
      throw JavaPointers.undefined(misuse);
    }
  }

  /** The loans of one block that are still good. */
  static final class Book {
    private record Range(long start, long end) {}

    private final Policy policy;
    private final Map<Range, Loan> loans = new HashMap<>();

    /** Spares a buffer that only grows the search. */
    private long end;

    private Book(Policy policy) {
      this.policy = policy;
    }

    private Loan lend(Block lender, long start, long size) {
      end = Math.max(end, start + size);
      return loans.computeIfAbsent(
          new Range(start, start + size), range -> new Loan(lender, start, size));
    }

    void wrote(long from, long to) {
      if (from >= end || from == to) {
        return;
      }
      for (Iterator<Loan> each = loans.values().iterator(); each.hasNext(); ) {
        Loan loan = each.next();
        if (loan.start < to && from < loan.start + loan.size) {
          policy.leaveOpen("what becomes of a string whose bytes are changed");
          loan.misuse = "uses a string whose bytes it has changed";
          each.remove();
        }
      }
    }
  }
}
