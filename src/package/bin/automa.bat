@echo off
rem Starts Kung Fu Automa with Java from JAVA_HOME or the PATH. JAVA_OPTS goes to Java.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
for %%j in ("%~dp0..\lib\automa.jar") do set "jar=%%~fj"

rem Java 8 calls itself 1.8, and prints nothing at all for --version.
"%java%" -version >nul 2>&1 || goto missing
set "version=8"
for /f "tokens=2 delims=.- " %%v in ('call "%java%" --version 2^>nul') do set "version=%%v" & goto known
:known
if %version% lss 17 goto old

rem A short command is over before Java's slower, better compiler could pay its way.
set "quick=-XX:TieredStopAtLevel=1"
if "%~1"=="play" set "quick="
if "%~1"=="diff" set "quick="
if "%~1"=="simulate" set "quick=-XX:MaxInlineLevel=4 -XX:FreqInlineSize=80 -XX:InlineSmallCode=600 -XX:Tier3DelayOn=1"
"%java%" -Xlog:disable -XX:-PrintWarnings -XX:-UsePerfData %quick% %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

:missing
echo Java was not found. Kung Fu Automa needs Java 17 or later, such as from https://adoptium.net/. 1>&2
exit /b 2

:old
echo This Java is too old. Kung Fu Automa needs Java 17 or later, such as from https://adoptium.net/. 1>&2
exit /b 2
