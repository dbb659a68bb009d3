package org.goconform.guest.compiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.goconform.guest.inspect.Guest;
import org.goconform.guest.inspect.RuntimeCoverage;
import org.goconform.guest.machine.RuntimeCall;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.BatchTarget;

/** Compiled programs on the board, with the bundled runtime as the control of any other. */
final class CompiledGuest implements Guest {
  private final Sh4Toolchain toolchain;
  private final Target batches;
  private final boolean archive;
  private final Optional<Target> control;

  CompiledGuest(
      TargetInfo info, Sh4Toolchain toolchain, boolean archive, Optional<Target> control) {
    this.archive = archive;
    this.toolchain = toolchain;
    this.control = control;
    batches = new BatchTarget(info, toolchain);
    if (archive) {
      toolchain.cover();
    }
  }

  @Override
  public TargetInfo info() {
    return batches.info();
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    return batches.run(programs, seed);
  }

  @Override
  public List<List<Transcript>> repeat(List<Program> programs, int times, long seed) {
    return batches.repeat(programs, times, seed);
  }

  @Override
  public Optional<Program> joined(List<Program> programs) {
    return batches.joined(programs);
  }

  @Override
  public Optional<Target> control() {
    return control;
  }

  @Override
  public boolean isArchive() {
    return archive;
  }

  @Override
  public RuntimeCoverage cover() {
    return toolchain.cover();
  }

  @Override
  public boolean canTrace() {
    return true;
  }

  @Override
  public Transcript watch(Program program, long seed, Consumer<RuntimeCall> calls) {
    return alone(program, seed, execution -> execution.traced(calls).run());
  }

  @Override
  public byte[] elf(Program program) {
    List<byte[]> linked = new ArrayList<>();
    Transcript built =
        alone(
            program,
            0,
            execution -> {
              linked.add(execution.image().elf());
              return List.of(new Transcript("", Ending.RETURNED, ""));
            });
    if (linked.isEmpty()) {
      throw new CannotRun(program.name() + " has no ELF file to save: " + built.detail());
    }
    return linked.get(0);
  }

  private Transcript alone(Program program, long seed, Function<Execution, List<Transcript>> run) {
    return new BatchTarget(info(), toolchain.running(run)).run(List.of(program), seed).get(0);
  }

  @Override
  public void close() {
    batches.close();
    control.ifPresent(Target::close);
  }
}
