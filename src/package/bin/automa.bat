@echo off
rem Starts Kung Fu Automa with the bundle's own Java, or else one from JAVA_HOME or the PATH.
rem JAVA_OPTS goes to Java.
rem It keeps to the plainest commands, so that Wine's cmd can run it too.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
set "jar=%~dp0..\lib\automa.jar"
set "ahead="
if exist "%~dp0..\runtime\bin\java.exe" set "java=%~dp0..\runtime\bin\java.exe"
if exist "%~dp0..\lib\automa.aot" set ahead="-XX:AOTCache=%~dp0..\lib\automa.aot"

rem A double click gives no arguments. It plays, and keeps house rules beside the package's own.
set "play="
if "%~1"=="" set "play=play"
if defined play if /i "%CD%\"=="%~dp0" cd ..

set "trouble=Java was not found."
"%java%" -version >nul 2>&1
if errorlevel 1 goto refuse

rem Only Java 17 and later know this option.
set "trouble=This Java is too old."
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 goto refuse

rem A short command, or a tap in a game, is over before Java's slower, better compiler could pay its way.
set "quick=-XX:TieredStopAtLevel=1"
set "long=-XX:MaxInlineLevel=4 -XX:FreqInlineSize=80 -XX:InlineSmallCode=600 -XX:Tier3DelayOn=1"
if "%~1"=="diff" set "quick="
if "%~1"=="simulate" set "quick=%long%"
if "%~1"=="pocket" set "quick=%long%"
"%java%" -Xlog:disable -XX:-PrintWarnings -XX:-UsePerfData %quick% %ahead% %JAVA_OPTS% -jar "%jar%" %play% %*
set "status=%errorlevel%"
goto end

:refuse
echo %trouble% Kung Fu Automa needs Java 17 or later, such as from https://adoptium.net/. 1>&2
set "status=2"

:end
rem Otherwise the window of a double click would close before its message could be read.
if defined play if "%status%"=="2" pause
exit /b %status%
