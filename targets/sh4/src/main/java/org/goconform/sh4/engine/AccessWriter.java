package org.goconform.sh4.engine;

import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.ISHR;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Ram;
import org.objectweb.asm.Label;

/**
 * Writes loads and stores. Each needs a check first, which bails out unless the address is aligned
 * and in RAM and, for a store, clear of the code.
 */
final class AccessWriter {
  private final Code code;
  private final Ram.Layout layout;
  private final RamAccess access;
  private final List<Span> spans;
  private final boolean marksCards;

  /** A local holds an offset in RAM plus this, so that it is mostly just the guest's pointer. */
  private final int bias;

  private int nextSpan;
  private int zones;
  private Supplier<Label> bailOut = Label::new;
  private final IdentityHashMap<Object, Location> locations = new IdentityHashMap<>();

  /** A place in RAM: what a local holds, plus a constant. */
  private record Location(int local, int offset) {}

  /**
   * Prepares for one pass over a region.
   *
   * @param spans empty for the first pass, which fills it for the second
   */
  AccessWriter(
      Code code, Ram.Layout layout, RamAccess access, List<Span> spans, boolean marksCards) {
    this.marksCards = marksCards;
    this.code = code;
    this.layout = layout;
    bias = layout.base() & -Ram.SIZE;
    this.access = access;
    this.spans = spans;
  }

  void prepare() {

    access.prepare(code);
  }

  /**
   * Checks the addresses of an instruction, while the JVM's stack is still empty.
   *
   * @param zones see {@link Node#zones}
   * @param bailOut readies a bail-out, and gives the label to jump to
   * @param writer writes the code for an expression
   */
  void check(
      Effect effect, int zones, Facts facts, Supplier<Label> bailOut, Consumer<Expr> writer) {
    this.zones = zones;
    this.bailOut = bailOut;
    locations.clear();
    for (Expr.Load load : effect.loads()) {
      locations.put(load, locate(load.address(), load.size(), false, facts, writer));
    }
    effect
        .memoryWrite()
        .ifPresent(
            store ->
                locations.put(store, locate(store.address(), store.size(), true, facts, writer)));
  }

  void load(Expr.Load load) {
    Location at = Objects.requireNonNull(locations.get(load));
    access.load(
        code, load.size(), () -> code.get(at.local()), Ram.MEMORY_AT + at.offset() - (long) bias);
  }

  void store(Effect.Store store, Facts facts, Consumer<Expr> writer) {
    Location at = Objects.requireNonNull(locations.get(store));
    int mark = at.offset() & -Ram.CARD_SLACK;
    if (marksCards && facts.marks.add((long) at.local() << Integer.SIZE | mark)) {
      Runnable card = () -> code.get(at.local()).add(mark).push(Ram.CARD_SHIFT).op(ISHR);
      access.store(
          code, 1, card, Ram.CARDS_AT - (long) (bias >> Ram.CARD_SHIFT), () -> code.push(1));
    }
    access.store(
        code,
        store.size(),
        () -> code.get(at.local()),
        Ram.MEMORY_AT + at.offset() - (long) bias,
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
      int start = span.from - offset - layout.base() + bias;
      writer.accept(Expr.of(Expr.Operator.ADD, address, new Expr.Constant(start)));
      span.local = facts.nextTemporary++;
      code.set(span.local);
      checkSpan(span, bailOut.get());
    }
    return new Location(span.local, offset - span.from);
  }

  private void checkSpan(Span span, Label failed) {
    if (span.written && span.zones == Cpu.BELOW_CODE) {
      checkWithin(span, 0, Math.min(Ram.SIZE, layout.codeStart()), failed);
    } else if (span.written && span.zones == Cpu.ABOVE_CODE) {
      checkWithin(span, Math.max(0, (layout.codeEnd() + 3) & ~3), Ram.SIZE, failed);
    } else {
      if (span.length() == span.alignment) {
        code.get(span.local)
            .push(-Ram.SIZE | (span.alignment - 1))
            .op(IAND)
            .push(bias)
            .jump(IF_ICMPNE, failed);
      } else {
        checkWithin(span, 0, Ram.SIZE, failed);
      }
      if (span.written) {
        // Seen from the end of the code, with RAM as a ring, the rest of RAM is one stretch.
        code.get(span.local).add(-layout.codeEnd()).push(Ram.SIZE - 1).op(IAND);
        code.push(Ram.SIZE - (layout.codeEnd() - layout.codeStart()) - span.length())
            .jump(IF_ICMPGT, failed);
      }
    }
  }

  /**
   * Rotating puts the bits of a misaligned offset on top, so one unsigned comparison does it all.
   * The JVM has only signed ones, so the bit that will be the sign is flipped first.
   */
  private void checkWithin(Span span, int from, int to, Label failed) {
    int bits = span.alignment / 2;
    int places = Math.max(0, ((to - from - span.length()) >> bits) + 1);
    code.get(span.local);
    if (bits > 0) {
      code.rotateRight(bits);
    }
    code.add(Integer.MIN_VALUE - ((from + bias) >>> bits))
        .push(Integer.MIN_VALUE + places)
        .jump(IF_ICMPGE, failed);
  }
}
