<!-- The package with its own Java, for the kind of machine that builds it. -->
<project default="bundle" basedir="../.." xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="work" location="target/bundle"/>
  <property name="home" location="${work}/automa"/>
  <property name="modules" value="java.base,java.compiler,java.desktop,java.logging,java.management,java.naming,java.sql,java.xml,jdk.charsets,jdk.localedata,jdk.unsupported,jdk.zipfs"/>
  <condition property="windows"><os family="windows"/></condition>
  <condition property="system" value="windows"><os family="windows"/></condition>
  <condition property="system" value="macos" else="linux"><os family="mac"/></condition>
  <condition property="play" value="Play.command" else="Play.sh"><os family="mac"/></condition>
  <property name="archive" location="target/automa-${project.version}-${system}-${os.arch}"/>

  <target name="bundle">
    <fail message="The bundle is built under Java 25 or later. Point JAVA_HOME at one.">
      <condition><not><javaversion atleast="25"/></not></condition>
    </fail>
    <delete dir="${work}"/>
    <copy todir="${home}"><fileset dir="target/automa"/></copy>
    <copy file="src/package/Play.bat" todir="${home}" if:set="windows"/>
    <fixcrlf file="${home}/Play.bat" eol="crlf" if:set="windows"/>
    <copy file="src/package/Play.sh" tofile="${home}/${play}" unless:set="windows"/>
    <chmod perm="755" dir="${home}" includes="bin/automa ${play}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules ${modules} --include-locales en,ja --strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${home}/runtime"/>
    </exec>

    <!-- Java takes the cache only for a jar of the same date, so that is one which an archive can hold. -->
    <touch file="${home}/lib/automa.jar" millis="1700000000000"/>
    <mkdir dir="${work}/rehearsal"/>
    <exec executable="${home}/runtime/bin/java" dir="${work}/rehearsal" failonerror="true">
      <env key="AUTOMA_CACHE" file="${work}/rehearsal"/>
      <arg line="-Xlog:disable -XX:+UseSerialGC -XX:TieredStopAtLevel=1"/>
      <arg value="-XX:AOTCacheOutput=${home}/lib/automa.aot"/>
      <arg value="-cp"/>
      <arg file="${home}/lib/automa.jar"/>
      <arg line="automa.cli.Rehearsal --no-compiler"/>
    </exec>

    <zip destfile="${archive}.zip" basedir="${work}" includes="automa/**" if:set="windows"/>
    <!-- Ant's own tar would lose the runtime's links and modes. -->
    <exec executable="tar" dir="${work}" failonerror="true" unless:set="windows">
      <arg value="-czf"/>
      <arg file="${archive}.tar.gz"/>
      <arg value="automa"/>
    </exec>
  </target>
</project>
