<?xml version="1.0" encoding="UTF-8"?>
{{#page}}
<testsuite name="automa" tests="{{count}}" failures="{{failures}}" errors="0">
{{#tests}}
<testcase classname="{{group}}" file="{{file}}" name="{{name}}">{{#lines}}{{#-first}}<failure message="{{message}}">{{/-first}}{{^-first}}&#10;{{/-first}}{{this}}{{#-last}}</failure>{{/-last}}{{/lines}}</testcase>
{{/tests}}
</testsuite>
{{/page}}
