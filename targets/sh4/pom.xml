<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.goconform</groupId>
    <artifactId>goconform-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>goconform-sh4</artifactId>
  <description>The SH-4 CPU and the Dreamcast board</description>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
    </dependency>
    <dependency>
      <groupId>net.fornwall</groupId>
      <artifactId>jelf</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The vectors are not ours to include, so their test runs only where they are given. -->
    <profile>
      <id>without-vectors</id>
      <activation>
        <property>
          <name>!env.GOCONFORM_SH4_VECTORS</name>
        </property>
      </activation>
      <properties>
        <excludedGroups>vectors</excludedGroups>
      </properties>
    </profile>
  </profiles>
</project>
