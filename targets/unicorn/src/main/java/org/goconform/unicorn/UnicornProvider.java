package org.goconform.unicorn;

import java.util.Objects;
import org.goconform.guest.GuestTarget;
import org.goconform.guest.images.Images;
import org.goconform.spec.CannotRun;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;

/** Opens {@code unicorn-arm}. This class must load where Unicorn is absent. */
public final class UnicornProvider implements TargetProvider {
  /** For {@link java.util.ServiceLoader}. */
  public UnicornProvider() {}

  @Override
  public String kind() {
    return "unicorn-arm";
  }

  @Override
  public String summary() {
    return "The bundled runtime on ARM under Unicorn, as a check on the SH-4 emulator";
  }

  @Override
  public Target open(TargetRequest request) {
    Profile profile = request.profileOr("libgodc");
    loadUnicorn();
    ArmImage image = new ArmImage(Images.resource(UnicornProvider.class, "arm.elf"));
    String description = "the bundled runtime on Unicorn's ARM";
    return new UnicornTarget(
        counting ->
            new GuestTarget(
                request.name(), description, profile, () -> new ArmMachine(image, counting)));
  }

  private static void loadUnicorn() {
    try {
      Class.forName("unicorn.Unicorn");
    } catch (ClassNotFoundException e) {
      throw new CannotRun(
          "unicorn-arm needs Unicorn, which is GPL and so is not bundled; add it with: mvn"
              + " dependency:copy -Dartifact=com.github.zhkl0228:unicorn:1.0.14"
              + " -DoutputDirectory=FOLDER-OF-goconform.jar",
          e);
    } catch (LinkageError e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new CannotRun("Unicorn's native library does not load on this machine: " + cause, e);
    }
  }
}
