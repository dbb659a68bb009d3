package org.goconform.runner;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** The reference behind a compiler that gets some constructs wrong. */
public final class Faulty implements Target {
  /** What a compiler makes of one node, whose parts it has already been through. */
  public interface Miscompilation {
    Node apply(Node node, TypeInfo types);
  }

  /** {@code delete(m, k)} only looks the key up. */
  public static final Miscompilation IGNORES_DELETE =
      (node, types) ->
          node instanceof Evaluation statement
                  && statement.expression() instanceof Call call
                  && types.predeclared(call.function()) == Predeclared.DELETE
              ? Build.discard(Build.index(call.arguments().get(0), call.arguments().get(1)))
              : node;

  /** {@code copy(a, b)} copies {@code a} onto itself. */
  public static final Miscompilation COPIES_NOTHING =
      (node, types) ->
          node instanceof Call call && types.predeclared(call.function()) == Predeclared.COPY
              ? call.withArguments(Collections.nCopies(2, call.arguments().get(0)))
              : node;

  private final Target reference;
  private final TargetInfo info;
  private final List<Miscompilation> faults;
  private final List<List<String>> batches = new CopyOnWriteArrayList<>();

  public Faulty(String name, int batchSize, Miscompilation... faults) {
    this(ReferenceTarget.of(name, Profiles.LIBGODC), batchSize, List.of(faults));
  }

  public Faulty(Target reference, int batchSize, List<Miscompilation> faults) {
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
    SourceFile file = program.syntax();
    TypeInfo types = program.types(info.word());
    for (Miscompilation fault : faults) {
      file = file.rewrite(node -> fault.apply(node, types));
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
