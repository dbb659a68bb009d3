<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.goconform</groupId>
    <artifactId>goconform-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>goconform-cli</artifactId>
  <description>The goconform command and its reports</description>

  <dependencies>
    <dependency>
      <groupId>org.goconform</groupId>
      <artifactId>goconform-properties</artifactId>
    </dependency>
    <dependency>
      <groupId>org.goconform</groupId>
      <artifactId>goconform-guest</artifactId>
    </dependency>
    <dependency>
      <groupId>org.goconform</groupId>
      <artifactId>goconform-toolchains</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
    </dependency>
  </dependencies>
</project>
