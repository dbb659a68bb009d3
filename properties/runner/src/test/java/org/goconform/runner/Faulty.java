package org.goconform.runner;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** The reference behind a compiler that gets some constructs wrong. */
public final class Faulty implements Target {
  /** {@code delete(m, k)} only looks the key up. */
  public static final UnaryOperator<Node> IGNORES_DELETE =
      node -> {
        if (!node.is(Kind.EXPRESSION) || !calls(node.child(0), "delete")) {
          return node;
        }
        Node lookup = Node.of(Kind.INDEX, "", node.child(0).from(1));
        Node blank = Node.of(Kind.LIST, "", Node.of(Kind.NAME, "_"));
        return Node.of(Kind.ASSIGN, "=", blank, Node.of(Kind.LIST, "", lookup));
      };

  /** {@code copy(a, b)} copies {@code a} onto itself. */
  public static final UnaryOperator<Node> COPIES_NOTHING =
      node -> calls(node, "copy") ? node.withChild(2, node.child(1)) : node;

  private final Target reference;
  private final TargetInfo info;
  private final List<UnaryOperator<Node>> faults;
  private final List<List<String>> batches = new CopyOnWriteArrayList<>();

  @SafeVarargs
  public Faulty(String name, int batchSize, UnaryOperator<Node>... faults) {
    this(ReferenceTarget.of(name, Profiles.LIBGODC), batchSize, List.of(faults));
  }

  public Faulty(Target reference, int batchSize, List<UnaryOperator<Node>> faults) {
    this.reference = reference;
    this.faults = faults;
    TargetInfo its = reference.info();
    info =
        new TargetInfo(
            its.name(),
            "faulty",
            its.language(),
            its.checkedUpTo(),
            its.word(),
            its.profile(),
            its.capabilities(),
            batchSize,
            40);
  }

  /** A target that answers each program as {@code answer} says. */
  public static Target answering(TargetInfo info, Function<Program, Transcript> answer) {
    return new Target() {
      @Override
      public TargetInfo info() {
        return info;
      }

      @Override
      public List<Transcript> run(List<Program> programs, long seed) {
        return programs.stream().map(answer).toList();
      }
    };
  }

  private static boolean calls(Node node, String builtin) {
    return node.is(Kind.CALL) && node.child(0).text().equals(builtin);
  }

  /** The sources in each call of {@link #run}. */
  public List<List<String>> batches() {
    return batches;
  }

  @Override
  public TargetInfo info() {
    return info;
  }

  @Override
  public boolean isRepeatable() {
    return true;
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    batches.add(programs.stream().map(Program::source).toList());
    return reference.run(programs.stream().map(this::miscompiled).toList(), seed);
  }

  public Transcript run(Program program) {
    return run(List.of(program), 1).get(0);
  }

  private Program miscompiled(Program program) {
    Node file = program.syntax();
    for (UnaryOperator<Node> fault : faults) {
      file = file.rewrite(fault);
    }
    try {
      Program wrong = Program.of(program.name(), file);
      wrong.checked(info.word());
      return wrong;
    } catch (CannotRun leftUnused) {
      return program;
    }
  }
}
