package org.goconform.toolchains;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Exit;

/** A toolchain of one command that builds and one that runs. */
record Compiler(
    Function<Workspace, Exit> builder, Function<Workspace, Exit> runner, Console console)
    implements Toolchain {

  @Override
  public Optional<Transcript> build(Workspace workspace) {
    return Toolchain.refusal(builder.apply(workspace));
  }

  @Override
  public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
    return console.read(runner.apply(workspace), markers);
  }
}
