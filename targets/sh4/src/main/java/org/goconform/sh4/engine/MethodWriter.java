package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.FUEL;
import static org.goconform.sh4.cpu.Registers.T;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.POP;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.sh4.engine.Node.Kind;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Writes the method for a region's flow graph, with guest registers in JVM locals.
 *
 * <p>Whatever is out of the ordinary ends in a bail-out: the method stores the registers as they
 * were before the instruction, and the interpreter does it again. So only the interpreter faults.
 */
final class MethodWriter {
  private static final int FUEL_LOCAL = Code.local(FUEL);
  private static final int MOST_OWED = 120;

  private final Code code;
  private final Source source;
  private final int longestPath;
  private final Map<Node, Label> joins = new HashMap<>();
  private final Deque<Fork> forks = new ArrayDeque<>();

  /** By the set of registers to store: where to go on an exception, and where to jump. */
  private final Map<Integer, Label> handlers = new HashMap<>();

  private final Map<Integer, Label> bailOuts = new HashMap<>();

  /** A path that is still to be written. */
  private record Fork(Label label, Node node, Facts facts, int t) {}

  MethodWriter(Code code, Source source, int longestPath) {
    this.code = code;
    this.source = source;
    this.longestPath = longestPath;
  }

  void write(Node start) {
    List<Node> order = Dataflow.solve(start);
    code.cacheField("words", "[I", Code.WORDS);
    code.cacheField("registers", "[I", Code.REGISTERS);
    code.cacheField("cards", "[B", Code.CARDS);
    code.loadRegisters(start.live | 1 << FUEL);
    for (Node node : order) {
      if (node.predecessors != 1) {
        code.mark(join(node));
        path(node, new Facts(source));
        while (!forks.isEmpty()) {
          Fork fork = forks.pop();
          code.mark(fork.label());
          if (fork.t() >= 0) {
            knowT(fork.node(), fork.facts(), fork.t());
          }
          if (enter(fork.node(), fork.facts())) {
            path(fork.node(), fork.facts());
          }
        }
      }
    }
    writeBailOuts();
  }

  private Label join(Node node) {
    return labelFor(joins, node);
  }

  private static <K> Label labelFor(Map<K, Label> labels, K key) {
    return labels.computeIfAbsent(key, k -> new Label());
  }

  private void path(Node first, Facts facts) {
    Node node = first;
    do {
      if (node.checksFuel) {
        checkFuel(node.pc, node.dirty, facts);
      }
      node = step(node, facts);
    } while (node != null && enter(node, facts));
  }

  /** Jumps to a node where paths meet, or else says that the node is to be written here. */
  private boolean enter(Node node, Facts facts) {
    if (node.predecessors == 1) {
      return true;
    }
    settleT(node.live, facts);
    payFuel(facts);
    code.jump(GOTO, join(node));
    return false;
  }

  /** Writes a node, and gives the one that control falls through to. */
  private @Nullable Node step(Node node, Facts facts) {
    if (node.kind != Kind.TEST) {
      settleT(node.reads | (node.mayFail ? node.dirty : node.dirty & node.shares), facts);
    }
    Node next = node.successors.isEmpty() ? null : node.successors.get(0);
    switch (node.kind) {
      case LABEL -> {}
      case EFFECT, INTERPRET -> instruction(node, facts);
      case TEST -> {
        var isTrue = new Label();
        effects(facts).jumpIfT(isTrue);
        forks.push(new Fork(isTrue, node.successors.get(1), facts.copy(), 1));
        knowT(node.successors.get(0), facts, 0);
      }
      case SWITCH -> next = choose(node, facts);
      case CALL -> call(node, facts);
      case EXIT -> leave(node, facts).push(node.pc).op(IRETURN);
      case EXIT_TO_TARGET -> target(leave(node, facts), facts).op(IRETURN);
      case BAIL -> site(node.pc, facts).jump(GOTO, labelFor(bailOuts, node.dirty));
    }
    facts.owed += node.completes;
    if (facts.owed > MOST_OWED) {
      payFuel(facts);
    }
    return next;
  }

  private EffectWriter effects(Facts facts) {
    return new EffectWriter(code, facts, source.layout());
  }

  private void settleT(int needed, Facts facts) {
    if ((needed & 1 << T) != 0) {
      effects(facts).settleT();
    }
  }

  /** After a test T is a constant, which spares the JVM from keeping the result of a comparison. */
  private void knowT(Node next, Facts facts, int t) {
    if ((next.live & 1 << T) != 0) {
      code.push(t).set(Code.local(T));
    }
    facts.assign(Map.of(T, new Expr.Constant(t)));
  }

  private void instruction(Node node, Facts facts) {
    var end = new Label();
    if (node.mayFail) {
      var start = new Label();
      code.out.visitTryCatchBlock(
          start, end, labelFor(handlers, node.dirty), "java/lang/RuntimeException");
      site(node.pc, facts).mark(start);
    }
    if (node.kind == Kind.EFFECT) {
      effects(facts).write(Effect.of(node.word, node.pc, facts));
      code.mark(end);
    } else {
      code.storeRegisters(node.dirty & node.shares)
          .object(Code.DISPATCHER)
          .push(node.word)
          .push(node.pc);
      code.get(FUEL_LOCAL).add(-facts.owed).callDispatcher("interpretInPlace", "(III)V").mark(end);
      code.loadRegisters(node.liveAfter() & node.shares);
      facts.forget(node.shares);
    }
  }

  private Node choose(Node node, Facts facts) {
    for (int i = 0; i < node.cases.length; i++) {
      if (facts.target == null) {
        var matches = new Label();
        code.get(Code.TARGET).push(node.cases[i]).jump(IF_ICMPEQ, matches);
        forks.push(new Fork(matches, node.successors.get(i), facts.copy(), -1));
      } else if (facts.target == node.cases[i]) {
        return node.successors.get(i);
      }
    }
    return node.successors.get(node.cases.length);
  }

  private static Code target(Code code, Facts facts) {
    return facts.target == null ? code.get(Code.TARGET) : code.push(facts.target);
  }

  /** Each call has its own virtual call site, so the JVM caches or inlines its usual target. */
  private void call(Node node, Facts facts) {
    var back = new Label();
    target(leave(node, facts).object(Code.DISPATCHER), facts).get(Code.DEPTH);
    code.callDispatcher("callee", "(II)L" + Code.REGION_CLASS + ";").object(Code.DISPATCHER);
    target(code, facts).get(Code.DEPTH).add(1);
    code.out.visitMethodInsn(INVOKEVIRTUAL, Code.REGION_CLASS, "run", Code.RUN_TYPE, false);
    code.op(DUP).set(Code.TARGET).push(node.pc).jump(IF_ICMPEQ, back);
    code.object(Code.DISPATCHER).get(Code.TARGET).push(node.pc).get(Code.DEPTH);
    code.callDispatcher("runUntil", "(III)Z")
        .jump(IFNE, back)
        .push(Dispatcher.UNWINDING)
        .op(IRETURN);
    code.mark(back).loadRegisters(node.liveAfter() | 1 << FUEL);
    facts.forget(-1);
    facts.anchors.clear();
    facts.marks.clear();
    facts.owed = 0;
    if (node.successors.get(0).kind != Kind.EXIT) {
      var enough = new Label();
      code.get(FUEL_LOCAL)
          .push(longestPath)
          .jump(IF_ICMPGE, enough)
          .push(node.pc)
          .op(IRETURN)
          .mark(enough);
    }
  }

  private Code leave(Node node, Facts facts) {
    payFuel(facts);
    return code.storeRegisters(node.dirty | 1 << FUEL);
  }

  private void payFuel(Facts facts) {
    if (facts.owed != 0) {
      code.out.visitIincInsn(FUEL_LOCAL, -facts.owed);
      facts.owed = 0;
    }
  }

  /** Goes on only with enough fuel to reach the next check. The interpreter spends the rest. */
  private void checkFuel(int pc, int dirty, Facts facts) {
    site(pc, facts).get(FUEL_LOCAL).push(longestPath).jump(IF_ICMPLT, labelFor(bailOuts, dirty));
  }

  private Code site(int pc, Facts facts) {
    return code.push(source.layout().codeIndex(pc) << Byte.SIZE | facts.owed).set(Code.SITE);
  }

  /** Each stores some registers and passes on to one that stores a subset of the rest. */
  private void writeBailOuts() {
    Set<Integer> sets = new HashSet<>(bailOuts.keySet());
    sets.addAll(handlers.keySet());
    sets.add(0);
    for (int set : sets) {
      if (handlers.containsKey(set)) {
        code.mark(labelFor(handlers, set)).op(POP);
      }
      code.mark(labelFor(bailOuts, set));
      if (set == 0) {
        code.object(Code.DISPATCHER)
            .get(Code.SITE)
            .get(FUEL_LOCAL)
            .callDispatcher("bail", "(II)I")
            .op(IRETURN);
        continue;
      }
      int rest = 0;
      for (int other : sets) {
        if (other != set
            && (other & ~set) == 0
            && Integer.bitCount(other) > Integer.bitCount(rest)) {
          rest = other;
        }
      }
      code.storeRegisters(set & ~rest).jump(GOTO, labelFor(bailOuts, rest));
    }
  }
}
