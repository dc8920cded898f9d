export const IIS_PASSWORD = 'Tr0ub4dor';

/** An applicationHost.config with two web sites and an FTP site. `logs` is the sites' default log directory. */
export function applicationHost(logs = '%systemDRIVE%\\inetpub\\logs\\LogFiles'): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <system.applicationHost>
    <applicationPools>
      <add name="Pool"><processModel userName="pool" password="${IIS_PASSWORD}" /></add>
    </applicationPools>
    <log />
    <sites>
      <!-- <site name="Retired" id="9" /> -->
      <site name="Storefront" id="1">
        <application path="/"><virtualDirectory path="/" physicalPath="D:\\www" password="${IIS_PASSWORD}" /></application>
        <application path="/shop" />
        <bindings>
          <binding protocol="https" bindingInformation="*:443:WWW.example.com" />
          <binding protocol="http" bindingInformation="[2001:DB8::1]:8080:" />
          <binding protocol="http" bindingInformation="*:80:*.example.com" />
          <binding protocol="net.tcp" bindingInformation="808:*" />
        </bindings>
      </site>
      <site name="R&amp;D" id="12">
        <application path="/" />
        <bindings><binding protocol="http" bindingInformation=":81:" /></bindings>
        <logFile logFormat="ncsa" directory="%WinDir%\\Logs\\" enabled="False" />
      </site>
      <site name="Uploads" id="3">
        <bindings><binding protocol="ftp" bindingInformation="*:21:" /></bindings>
      </site>
      <siteDefaults><logFile logFormat="W3C" directory="${logs}" /></siteDefaults>
    </sites>
  </system.applicationHost>
  <system.webServer>
    <defaultDocument><files><add value="Default.htm" /><add value="iisstart.htm" /></files></defaultDocument>
  </system.webServer>
  <location path="storefront">
    <system.webServer>
      <defaultDocument><files><remove value="IISSTART.htm" /><add value="home.aspx" /></files></defaultDocument>
    </system.webServer>
  </location>
</configuration>
`;
}
