<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fourinarow</groupId>
    <artifactId>four-in-a-row</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>engine</artifactId>
  <description>The rules, the solver, the opponents and the coach</description>

</project>
