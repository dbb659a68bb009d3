package org.goconform.sh4.engine;

import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.POP;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Ram;
import org.objectweb.asm.Label;

/**
 * Writes loads and stores. Each is preceded by a check that throws unless the address is aligned
 * and in RAM and, for a store, clear of the code.
 */
final class AccessWriter {
  private final Code code;
  private final Ram.Layout layout;
  private final RamAccess access;
  private final List<Span> spans;
  private int nextSpan;
  private int zones;
  private Supplier<Label> guard = Label::new;

  /** An offset in RAM: what a local holds, plus a constant. */
  private record Location(int local, int offset) {}

  /**
   * Prepares for one pass over a region.
   *
   * @param spans empty for the first pass, which fills it for the second
   */
  AccessWriter(Code code, Ram.Layout layout, RamAccess access, List<Span> spans) {
    this.code = code;
    this.layout = layout;
    this.access = access;
    this.spans = spans;
  }

  void prepare() {

    access.prepare(code);
  }

  /**
   * Starts on an instruction.
   *
   * @param guard starts the code in which a failed check is caught, and gives the label for its end
   */
  void begin(int zones, Supplier<Label> guard) {
    this.zones = zones;
    this.guard = guard;
  }

  /** The consumer writes the code for an expression. */
  void load(Expr.Load load, Facts facts, Consumer<Expr> writer) {
    Location at = locate(load.address(), load.size(), false, facts, writer);
    access.load(code, load.size(), () -> code.get(at.local()), Ram.MEMORY_AT + at.offset());
  }

  void store(Effect.Store store, Facts facts, Consumer<Expr> writer) {
    Location at = locate(store.address(), store.size(), true, facts, writer);
    int mark = at.offset() & -Ram.CARD_SLACK;
    if (facts.marks.add((long) at.local() << Integer.SIZE | mark)) {
      Runnable card = () -> code.get(at.local()).add(mark).push(Ram.CARD_SHIFT).op(IUSHR);
      access.store(code, 1, card, Ram.CARDS_AT, () -> code.push(1));
    }
    access.store(
        code,
        store.size(),
        () -> code.get(at.local()),
        Ram.MEMORY_AT + at.offset(),
        () -> writer.accept(store.value()));
  }

  private Location locate(
      Expr address, int size, boolean write, Facts facts, Consumer<Expr> writer) {
    Object origin = address;
    int offset = 0;
    if (address.base() instanceof Expr.Register pointer) {
      origin = facts.origin(pointer.index());
      offset = facts.offset(pointer.index()) + address.offset();
    }
    Span span = facts.spans.get(origin);
    boolean fresh = span == null || !span.admits(offset, size);
    if (span == null || fresh) {
      if (nextSpan == spans.size()) {
        spans.add(new Span(offset, size));
      }
      span = spans.get(nextSpan++);
      facts.spans.put(origin, span);
    }
    span.include(offset, size, write);
    span.zones |= zones;
    if (fresh) {
      int start = span.from - offset - layout.base();
      writer.accept(Expr.of(Expr.Operator.ADD, address, new Expr.Constant(start)));
      span.local = facts.nextTemporary++;
      code.set(span.local);
      Label end = guard.get();
      check(span);
      code.mark(end);
    }
    return new Location(span.local, offset - span.from);
  }

  private void check(Span span) {
    if (span.written && span.zones == Cpu.BELOW_CODE) {
      checkWithin(span, 0, Math.min(Ram.SIZE, layout.codeStart()));
    } else if (span.written && span.zones == Cpu.ABOVE_CODE) {
      checkWithin(span, Math.max(0, (layout.codeEnd() + 3) & ~3), Ram.SIZE);
    } else {
      if (span.length() == span.alignment) {
        code.get(span.local).push(-Ram.SIZE | (span.alignment - 1)).op(IAND);
        requireBelow(1);
      } else {
        checkWithin(span, 0, Ram.SIZE);
      }
      if (span.written) {
        checkClearOfCode(span);
      }
    }
  }

  /**
   * Rotating puts the bits of a misaligned offset on top, so one unsigned comparison does it all.
   */
  private void checkWithin(Span span, int from, int to) {
    int bits = span.alignment / 2;
    code.get(span.local).add(-from);
    if (bits > 0) {
      code.rotateRight(bits);
    }
    requireBelow(((to - from - span.length()) >> bits) + 1);
  }

  /** Seen from the end of the code, with RAM as a ring, the rest of RAM is one stretch. */
  private void checkClearOfCode(Span span) {
    code.get(span.local).add(-layout.codeEnd()).push(Ram.SIZE - 1).op(IAND);
    requireBelow(Ram.SIZE - (layout.codeEnd() - layout.codeStart()) - span.length() + 1);
  }

  private void requireBelow(int limit) {
    code.push(Math.max(0, limit))
        .out
        .visitMethodInsn(INVOKESTATIC, "java/util/Objects", "checkIndex", "(II)I", false);
    code.op(POP);
  }
}
